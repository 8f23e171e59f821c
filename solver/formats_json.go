package solver

import (
	"bytes"
	"encoding/json"
	"math"
	"reflect"
	"strconv"
)

// whole is a whole number in JSON, however it was saved: 9, 9.0 or "9".
type whole int

func (w *whole) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	number, err := strconv.ParseFloat(string(bytes.Trim(data, `" `)), 64)
	if err != nil || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
		return &json.UnmarshalTypeError{Value: string(data), Type: reflect.TypeFor[int]()}
	}
	*w = whole(number)
	return nil
}

// wholes is a list of whole numbers in JSON.
type wholes []int

func (w *wholes) UnmarshalJSON(data []byte) error {
	var list []whole
	err := json.Unmarshal(data, &list)
	if *w = nil; list != nil {
		*w = make(wholes, len(list))
	}
	for i, number := range list {
		(*w)[i] = int(number)
	}
	return err
}

// UnmarshalJSON takes a whole number however it was saved: 3, 3.0 or "3".
func (b *Box) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &struct{ Rows, Columns *whole }{(*whole)(&b.Rows), (*whole)(&b.Columns)})
}

// UnmarshalJSON takes a whole number however it was saved: 9, 9.0 or "9".
func (c *Cage) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &struct {
		Sum   *whole
		Cells *[]Cell
	}{(*whole)(&c.Sum), &c.Cells})
}

// UnmarshalJSON takes a whole number however it was saved: 9, 9.0 or "9".
func (c *Clue) UnmarshalJSON(data []byte) error {
	var saved struct {
		Kind   string
		Cells  []Cell
		Value  *whole
		Digits wholes
	}
	err := json.Unmarshal(data, &saved)
	*c = Clue{Kind: saved.Kind, Cells: saved.Cells, Value: (*int)(saved.Value), Digits: saved.Digits}
	return err
}

// UnmarshalJSON takes a whole number however it was saved: 9, 9.0 or "9".
func (m *PencilMarks) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &struct {
		Cell   *Cell
		Digits *wholes
	}{&m.Cell, (*wholes)(&m.Digits)})
}
