package plaintext

import "testing"

func TestEveryMarkedEncodingGivesTheSameText(t *testing.T) {
	for _, file := range []string{"é1", "\xef\xbb\xbfé1", "\xff\xfe\xe9\x001\x00", "\xfe\xff\x00\xe9\x001"} {
		if got := string(Bytes([]byte(file))); got != "é1" {
			t.Errorf("%q gives %q", file, got)
		}
	}
}
