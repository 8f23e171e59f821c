package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/internal/plaintext"
)

func queryFields(c *fiber.Ctx) wire.Fields { return encodedFields(c.Context().QueryArgs()) }

// encodedFields reads a query, or a form that is encoded like one.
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

// maxJSONMembers bounds the memory that a body's names take. No puzzle has a tenth of it.
const maxJSONMembers = 100_000

// readJSONFields lays the members of a JSON body over fields, but for "image", which it returns.
func readJSONFields(body []byte, fields wire.Fields) (image []byte, err error) {
	if bytes.Count(body, []byte(":")) > maxJSONMembers { // each member has a colon, and base64 has none
		return nil, wire.Problemf(wire.TooLarge, "The body has more than %d fields.", maxJSONMembers)
	}
	var members map[string]member
	err = json.Unmarshal(body, &members)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, wire.Problemf(wire.BadRequest, "The body is not valid JSON: %v, at byte %d.", syntax, syntax.Offset)
	}
	if err != nil {
		return nil, wire.Problemf(wire.BadRequest, "The body must be a JSON object.")
	}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if isImageName(name) {
			image = members[name]
		} else {
			fields.SetJSON(name, json.RawMessage(members[name]))
		}
	}
	return image, nil
}

func isImageName(name string) bool { return strings.EqualFold(name, "image") }

// member is a value where it lies in the body: json.RawMessage would copy the photo.
type member []byte

func (m *member) UnmarshalJSON(value []byte) error {
	*m = value
	return nil
}
