package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"github.com/valyala/fasthttp"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/internal/plaintext"
)

// encodedFields reads the options in a query, or in a form that is encoded like one.
func encodedFields(arguments *fasthttp.Args) wire.Fields {
	texts := map[string][]string{}
	for name, value := range arguments.All() {
		texts[string(name)] = append(texts[string(name)], string(value))
	}
	return wire.TextFields(texts)
}

func isJSONObject(body []byte) bool {
	first, _ := json.NewDecoder(plaintext.Reader(bytes.NewReader(body))).Token()
	return first == json.Delim('{')
}

// readJSONFields lays the options of a JSON body over fields, and returns its member "image".
func readJSONFields(body []byte, fields wire.Fields) (image []byte, err error) {
	var members map[memberName]member
	err = json.Unmarshal(body, &members)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, wire.Problemf(wire.BadRequest, "The body is not valid JSON: %v, at byte %d.", syntax, syntax.Offset)
	}
	if err != nil {
		return nil, wire.Problemf(wire.BadRequest, "The body must be a JSON object.")
	}
	for name, value := range members {
		if !wire.IsField(string(name)) {
			continue
		}
		if len(value) > maxOptionBytes {
			return nil, optionTooLarge(string(name))
		}
		fields.SetJSON(string(name), json.RawMessage(value))
	}
	return members["image"], nil
}

// memberName is empty for every unknown name, so that a body of a million of them takes no memory.
type memberName string

func (n *memberName) UnmarshalText(text []byte) error {
	if *n = memberName(wire.FieldName(string(text))); isImageName(string(text)) {
		*n = "image"
	}
	return nil
}

func isImageName(name string) bool { return strings.EqualFold(name, "image") }

// member is a value where it lies in the body: json.RawMessage would copy the photo.
type member []byte

func (m *member) UnmarshalJSON(value []byte) error {
	*m = value
	return nil
}

// maxOptionBytes keeps a photo's worth of cages from being decoded into far more memory.
const maxOptionBytes = 1 << 20

func optionTooLarge(name string) error {
	return wire.Problemf(wire.TooLarge, "%s takes the options over their limit of %s.", name, wire.ByteSize(maxOptionBytes))
}
