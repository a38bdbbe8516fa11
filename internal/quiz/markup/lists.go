package markup

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// list is an <ol> or a <ul> that is open.
type list struct {
	style string // of its numbers; "" for bullets
	count int
}

func orderedList(token html.Token) list {
	l := list{style: "1"}
	for name, mark := range map[string]string{"lower-roman": "i", "upper-roman": "I", "lower-alpha": "a", "upper-alpha": "A", "lower-latin": "a", "upper-latin": "A"} {
		if strings.Contains(style(token), name) {
			l.style = mark
		}
	}
	for _, attribute := range token.Attr {
		if start, err := strconv.Atoi(attribute.Val); attribute.Key == "start" && err == nil {
			l.count = start - 1
		} else if attribute.Key == "type" {
			l.style = attribute.Val
		}
	}
	return l
}

func (f *flattener) nextMarker() string {
	if len(f.lists) == 0 || f.lists[len(f.lists)-1].style == "" {
		return "•"
	}
	l := &f.lists[len(f.lists)-1]
	l.count++
	marks := strings.Fields(map[string]string{"a": "a b c d e f g h i j k l", "i": "i ii iii iv v vi vii viii ix x xi xii"}[strings.ToLower(l.style)])
	switch {
	case l.count < 1 || l.count > len(marks):
		return strconv.Itoa(l.count) + "."
	case l.style == strings.ToUpper(l.style):
		return strings.ToUpper(marks[l.count-1]) + "."
	default:
		return marks[l.count-1] + "."
	}
}
