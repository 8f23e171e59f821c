package format

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// jsonObject is an object of a link's JSON, without its empty members. A reader takes each member
// that it understands, and whatever is left is refused by name.
type jsonObject map[string]json.RawMessage

func (o *jsonObject) UnmarshalJSON(data []byte) error {
	err := json.Unmarshal(data, (*map[string]json.RawMessage)(o))
	maps.DeleteFunc(*o, func(key string, value json.RawMessage) bool {
		// A missing region is the usual box, but an empty one is none.
		return key != "region" && key != "regions" && slices.Contains([]string{"false", "null", "[]", "{}", `""`}, string(value))
	})
	return err
}

// drop removes members, and reports whether there was any.
func (o jsonObject) drop(keys ...string) bool {
	before := len(o)
	maps.DeleteFunc(o, func(key string, _ json.RawMessage) bool { return slices.Contains(keys, key) })
	return len(o) < before
}

// take removes a member and gives its value. One of the wrong type stays, to be refused.
func take[T any](o jsonObject, key string) (value T) {
	if raw, ok := o[key]; ok && json.Unmarshal(raw, &value) == nil {
		delete(o, key)
		return value
	}
	var none T
	return none
}

// scalar is a string or a number, which sites use alike.
type scalar string

func (w *scalar) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*string)(w)) != nil {
		*w = scalar(data)
	}
	return nil
}

// number is the word as a whole number, or else -1.
func (w scalar) number() int {
	n, err := strconv.Atoi(strings.TrimSpace(string(w)))
	if err != nil {
		return -1
	}
	return max(n, -1)
}

func numbers(words []scalar) (all []int) {
	for _, word := range words {
		all = append(all, word.number())
	}
	return all
}
