package api

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"strings"
	"unicode/utf8"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/internal/plaintext"
	"github.com/inkdoku/inkdoku/scan"
)

// maxFormParts is several times the number of options.
const maxFormParts = 100

var errNoPhoto = wire.Problemf(wire.BadRequest,
	`image is missing or empty. Send the photo as the body, as a form part named "image", or as base64 in the JSON field "image".`).In("image")

// unpackUpload finds the photo in a scan's body, and lays the body's options over
// fields. Clients label bodies carelessly, so the bytes have the last word.
func unpackUpload(contentType string, body []byte, fields wire.Fields) (photo []byte, err error) {
	mediaType, parameters, _ := mime.ParseMediaType(contentType)
	switch {
	case isJSONObject(body), mediaType == "application/json" && len(body) > 0 && isText(body):
		photo, err = unpackJSON(plaintext.Bytes(body), fields)
	case strings.HasPrefix(mediaType, "multipart/") && (parameters["boundary"] != "" || bytes.HasPrefix(body, []byte("--"))):
		photo, err = unpackForm(body, parameters["boundary"], fields)
	default:
		photo = body
	}
	if err == nil && bytes.HasPrefix(photo, []byte("data:")) {
		photo, err = decodeBase64(photo)
	}
	if err == nil && len(photo) == 0 {
		err = errNoPhoto
	}
	return photo, err
}

// isText judges by the start, where every image format has bytes that text lacks.
func isText(data []byte) bool {
	head := data[:min(len(data), 512)]
	for cut := 1; cut < utf8.UTFMax && len(head) < len(data) && !utf8.RuneStart(data[len(head)]); cut++ {
		head = head[:len(head)-1]
	}
	return utf8.Valid(head) && !bytes.ContainsRune(head, 0) && !bytes.HasPrefix(head, []byte("%PDF"))
}

func unpackJSON(body []byte, fields wire.Fields) ([]byte, error) {
	image, err := readJSONFields(body, fields)
	if err != nil || image == nil || string(image) == "null" {
		return nil, err
	}
	if image[0] != '"' {
		return nil, wire.Problemf(wire.BadRequest, "image must be a string: base64, or a data URL.").In("image")
	}
	text := image[1 : len(image)-1]
	if bytes.ContainsRune(text, '\\') { // Android wraps lines, and Swift escapes slashes
		var unescaped string
		if err := json.Unmarshal(image, &unescaped); err != nil {
			return nil, err
		}
		text = []byte(unescaped)
	}
	return decodeBase64(text)
}

// decodeBase64 takes a data URL or bare base64, in either alphabet, wrapped or
// padded or not. It overwrites text, to spare a copy of a large photo.
func decodeBase64(text []byte) ([]byte, error) {
	if bytes.HasPrefix(text, []byte("data:")) {
		_, text, _ = bytes.Cut(text, []byte(","))
	} else if bytes.Contains(text[:min(len(text), 16)], []byte("://")) {
		return nil, wire.Problemf(wire.BadRequest, "image must be the photo itself, as base64: this service fetches no URL.").In("image")
	}
	plain := text[:0]
	for _, char := range text {
		switch char {
		case ' ', '\t', '\r', '\n', '=':
			continue
		case '-':
			char = '+'
		case '_':
			char = '/'
		}
		plain = append(plain, char)
	}
	photo, err := base64.RawStdEncoding.AppendDecode(nil, plain)
	if err != nil {
		return nil, wire.Problemf(wire.BadRequest, "image is not valid base64.").In("image")
	}
	return photo, nil
}

func unpackForm(body []byte, boundary string, fields wire.Fields) ([]byte, error) {
	if boundary == "" {
		return nil, wire.Problemf(wire.BadRequest, "Content-Type lacks the form's boundary. Let your HTTP library set that header.")
	}
	parts, err := readForm(multipart.NewReader(bytes.NewReader(body), boundary), len(body))
	if err != nil {
		return nil, err
	}
	photos := parts.files
	if len(parts.images) > 0 {
		photos = parts.images
		for _, name := range parts.fileNames {
			fields.Add(wire.TextFields(map[string][]string{name: nil})) // it is not read, so it gets a warning
		}
	}
	fields.Add(wire.TextFields(parts.texts))
	switch len(photos) {
	case 0:
		return nil, errNoPhoto
	case 1:
		return photos[0], nil
	}
	return nil, wire.Problemf(wire.BadRequest, `The form has %d photos. Send one at a time, in a part named "image".`, len(photos)).In("image")
}

type form struct {
	texts     map[string][]string
	textBytes int
	images    [][]byte // parts named "image"
	files     [][]byte // files of any other name
	fileNames []string // the names of those parts
}

func readForm(reader *multipart.Reader, size int) (form, error) {
	parts := form{texts: map[string][]string{}}
	// The parts share one buffer, with the slack that keeps ReadFrom from growing it.
	contents := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	for range maxFormParts + 1 {
		part, err := reader.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a form that was cut short
			return parts, nil
		}
		start := contents.Len()
		if err == nil {
			_, err = contents.ReadFrom(part)
		}
		if err != nil {
			return form{}, errors.Join(wire.Problemf(wire.BadRequest,
				"The multipart form is malformed or cut short, or its boundary is not the one in Content-Type."), err)
		}
		if err := parts.add(part, contents.Bytes()[start:]); err != nil {
			return form{}, err
		}
	}
	return form{}, wire.Problemf(wire.BadRequest, "The form has more than %d parts.", maxFormParts)
}

func (f *form) add(part *multipart.Part, content []byte) error {
	switch name := part.FormName(); {
	case isImageName(name):
		f.images = append(f.images, content)
	case wire.IsOption(scan.Options{}, name) && isText(content):
		if f.textBytes += len(content); f.textBytes > wire.MaxOptionBytes {
			return wire.OptionTooLarge(name)
		}
		f.texts[name] = append(f.texts[name], string(content))
	case part.FileName() != "", !isText(content): // Dart sends files without a name
		f.files = append(f.files, content)
		f.fileNames = append(f.fileNames, name)
	default:
		f.texts[name] = nil // only its name is needed, for the warning
	}
	return nil
}
