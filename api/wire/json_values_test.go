package wire

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestJSONValues(t *testing.T) {
	for text, want := range map[string]string{
		` [ {"a":1} , {"b":[2]} ] {"c":3}[{}]` + "\n": `{"a":1} {"b":[2]} {"c":3} {} `,
		`[{"a":1}`:   `{"a":1} error `,
		`[{"a":1},`:  `{"a":1} error `,
		`[{"a":1},]`: `{"a":1} error `,
		`[{} {}]`:    `{} error `,
		`{}]`:        `{} error `,
		`[]`:         ``,
	} {
		var got strings.Builder
		for value, err := range jsonValues(iotest.OneByteReader(strings.NewReader(text))) {
			if err != nil {
				value = []byte("error")
			}
			fmt.Fprintf(&got, "%s ", value)
		}
		if got.String() != want {
			t.Errorf("%s gives %s", text, &got)
		}
	}
}

type endlessWord struct{}

func (endlessWord) Read(into []byte) (int, error) {
	return copy(into, strings.Repeat("x", len(into))), nil
}

func TestAListIsStreamedAndAnObjectBounded(t *testing.T) {
	var got []string
	for value, err := range jsonValues(io.MultiReader(strings.NewReader(`[{},{"a":"`), endlessWord{})) {
		got = append(got, fmt.Sprint(string(value), err))
	}
	if len(got) != 2 || got[0] != "{}<nil>" || !strings.Contains(got[1], "64 MiB") {
		t.Errorf("got %q", got)
	}
}
