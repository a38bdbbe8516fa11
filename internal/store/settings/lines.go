package settings

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

const (
	// maxBrokenLines is how many a file may have, and still be taken for settings.
	maxBrokenLines = 100
	// maxValueLines is the most that one value may be spread over.
	maxValueLines = 30
)

// entry is one setting as the file has it.
type entry struct {
	key
	value any
	line  int
}

// mistake is something that is wrong on one line or more.
type mistake struct {
	lines  []int
	reason string
}

type mistakes []mistake

func (m *mistakes) add(line int, reason string) {
	i := slices.IndexFunc(*m, func(other mistake) bool { return other.reason == reason })
	if i < 0 {
		i = len(*m)
		*m = append(*m, mistake{reason: reason})
	}
	(*m)[i].lines = append((*m)[i].lines, line)
}

func (m mistake) String() string {
	var numbers []string
	for _, line := range m.lines {
		numbers = append(numbers, strconv.Itoa(line))
	}
	if len(numbers) == 1 {
		return fmt.Sprintf("line %s: %s", numbers[0], m.reason)
	}
	return fmt.Sprintf("lines %s: %s", strings.Join(numbers, ", "), m.reason)
}

// capitalBool finds True and False, which TOML refuses, and which can mean only one thing.
var capitalBool = regexp.MustCompile(`(?i)=\s*(true|false)\s*(#|$)`)

// readEntries parses a line at a time, so that each setting is known by its line and a
// broken one costs no other.
func readEntries(text string) (entries []entry, found mistakes, err error) {
	if strings.Contains(text, "\x00") {
		return nil, nil, errors.New("it is not text")
	}
	lines, header, broken := strings.Split(text, "\n"), "", 0
	for i := 0; i < len(lines); i++ {
		number, line := i+1, strings.TrimSpace(lines[i])
		if line == "" || line[0] == '#' {
			continue
		}
		if line[0] == '[' && toml.Unmarshal([]byte(line), &map[string]any{}) == nil {
			header = line
			continue
		}
		values, extra, err := readStatement(header, lines[i:])
		if err != nil && capitalBool.MatchString(line) {
			values, err = readValues(header + "\n" + capitalBool.ReplaceAllStringFunc(line, strings.ToLower))
			if err == nil {
				found.add(number, "true and false take small letters, and were read so")
			}
		}
		if err != nil {
			found.add(number, fmt.Sprintf("%.40q is ignored: %s", line, strings.TrimPrefix(err.Error(), "toml: ")))
			broken++
		}
		if broken > maxBrokenLines {
			return nil, nil, fmt.Errorf("over %d lines are not TOML, starting with line %d", maxBrokenLines, found[0].lines[0])
		}
		for _, k := range sortedKeys(values) {
			entries = append(entries, entry{k, values[k], number})
		}
		i += extra
	}
	return entries, found, nil
}

// readStatement parses the first of some lines, and as many more as its value takes.
func readStatement(header string, lines []string) (values map[key]any, extra int, err error) {
	values, err = readValues(header + "\n" + lines[0] + "\n")
	mayGoOn := strings.Contains(lines[0], `"""`) || strings.Contains(lines[0], "'''") || strings.Contains(lines[0], "{")
	for count := 2; err != nil && mayGoOn && count <= min(len(lines), maxValueLines); count++ {
		if whole, longerErr := readValues(header + "\n" + strings.Join(lines[:count], "\n") + "\n"); longerErr == nil {
			return whole, count - 1, nil
		}
	}
	return values, 0, err
}
