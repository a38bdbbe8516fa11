package settings

import "testing"

func TestALeagueMayBeGivenByItsPageOrItsHostAndPort(t *testing.T) {
	for text, want := range map[string]string{"club:8078": "http://club:8078", "http://club/daily?page=2#top": "http://club", "club": ""} {
		s := open(t, holding("[league]\naddress = '"+text+"'\n"))
		if s.League.Address != want || (len(s.Mistakes) > 0) != (want == "") {
			t.Errorf("%s gives %q and %q", text, s.League.Address, s.Mistakes)
		}
	}
}
