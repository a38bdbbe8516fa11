package markup

import "testing"

func TestJoinersStayOnlyWhereTheyChangeALetter(t *testing.T) {
	for text, want := range map[string]string{
		"می\u200cخواهم":       "می\u200cخواهم",
		"ه\u200d 1":           "ه\u200d 1",
		"a\u200cb\u200dc":     "abc",
		"ب\u200c ب\u200bب":    "ب بب",
		"\u200cب\u200f\u200c": "ب",
	} {
		if got := Tidy(text); got != want {
			t.Errorf("%+q became %+q, want %+q", text, got, want)
		}
	}
}
