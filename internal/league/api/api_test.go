package api

import "testing"

func TestANameMustBeSeen(t *testing.T) {
	for _, name := range []string{"ABC", "???", "A B", "Zoë", "Zoe\u0308", "किशोर", "שָׁלוֹם", "محمد", "김철수", "⠓⠊", "❤\ufe0f", "👾", "_"} {
		if err := CheckName(name); err != nil {
			t.Errorf("%+q is refused", name)
		}
	}
	for kind, names := range map[string][]string{
		"nothing":          {"", " ", "\u00a0", "\u3000", "\xff"},
		"fillers":          {"\u3164", "\u115f\u1160", "\uffa0", "ANN\u3164", "A\u17b4", "\U00016fe4"},
		"of no width":      {"\u200b", "A\u200dB", "\u2060", "\ufeff", "A\u00adB", "A\u034f", "A\ufe0f", "A\u180b", "A\U000e0041", "❤\ufe0f\ufe0f"},
		"blank symbols":    {"\u2800", "A\u2800", "\U0001d159", "\ufffc"},
		"marks of nothing": {"\u0301", "\u20dd", "A \u0301", "A\u0301\u0301\u0301\u0301\u0301"},
		"of direction":     {"\u202eabc", "\u2066A", "A\u200f", "\u061c"},
	} {
		for _, name := range names {
			if CheckName(name) == nil {
				t.Errorf("%s: %+q is allowed", kind, name)
			}
		}
	}
}

func TestAnAddressMayBeThatOfAnyPage(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       "",
		"  http://10.0.0.5:8078/\n":              "http://10.0.0.5:8078",
		"http://club:8078/?board=swarm%2fnormal": "http://club:8078",
		"http://club?game=drift#top":             "http://club",
		"HTTPS://club.example/player?name=A+B":   "https://club.example",
		"https://club.example/games/daily":       "https://club.example/games",
		"https://club.example/mydaily/":          "https://club.example/mydaily",
		"http://daily/v1/replays/12":             "http://daily",
		"10.0.0.5:8078":                          "http://10.0.0.5:8078",
		"localhost:8078/month?month=2026-12":     "http://localhost:8078",
		"[::1]:8078":                             "http://[::1]:8078",
		"http://http://127.0.0.1:8078":           "http://127.0.0.1:8078",
		"http:// HTTPS://club.example/daily":     "https://club.example",
		"http://club/player?name=http://a":       "http://club",
		"club.example:443":                       "https://club.example:443",
	} {
		if got, err := ParseAddress(text); got != want || err != nil {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
	for _, text := range []string{"yes", "http://", ":8078", "ftp://club:21", "http://ann:secret@club", "ann@club:80", "club:port", "http:/club", "a b:80"} {
		if got, err := ParseAddress(text); err == nil {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestTwoAddressesRunTogetherAreRefused(t *testing.T) {
	for _, text := range []string{
		"https://old.examplehttps://new.example", "https://old.example/gameshttp://new.example", "https://http://club",
		"http://10.0.0.5:8078http://10.0.0.6:8078", "http://http://",
	} {
		if got, err := ParseAddress(text); err == nil {
			t.Errorf("%q gives %q", text, got)
		}
	}
}
