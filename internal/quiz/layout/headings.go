package layout

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"upright/internal/lazyregexp"
	"upright/internal/quiz/table"
)

const labelSuffix = `( ?\(?([0-9]{1,2}|[a-z])\)?)?$`

var questionHeading = lazyregexp.New(`^((\pL+ )?questions?( ?text)?|q|prompt|text|stem|fragen?|pregunta|pergunta|domanda|vraag|pytanie|вопрос|ερώτηση)$`)

// headings is tried in order, on what plainHeading leaves of a cell. The words only
// settle what shape cannot, such as which of four like columns is right.
var headings = []struct {
	role    Role
	pattern lazyregexp.Regexp
}{
	{Media, lazyregexp.New(`^(\pL+ )?(image[mn]?|img|picture|photo|figure|bild|audio|sound|video|media) ?(link|url|file|path|name|src|question)?` + labelSuffix)},
	{Type, lazyregexp.New(`^(question ?)?type$`)},
	{Question, questionHeading},
	{Wrong, lazyregexp.New(`^((wrong|incorrect|false|other) ?(answer|option|choice)s?|wrong|incorrect|distract[oe]rs?|decoy|falsche?( antwort(en)?)?|` +
		`mauvaises?( réponses?)?|(respuesta )?incorrecta|(неправильный|неверный)( ответ)?|λάθος)` + labelSuffix)},
	{Right, lazyregexp.New(`^(((right|correct) ?(answer|option|choice)?s?|answer( key)?)( ?(index|number|no|letter|text))?|key|solution|richtige?( antwort)?|antwort|lösung|` +
		`(bonne )?réponse( correcte)?|(respuesta )?correcta|respuesta|(правильный |верный )?ответ|σωστό|απάντηση)$`)},
	{Choice, lazyregexp.New(`^((option|choice|answer|alternative|antwort) ?([0-9]{1,2}|[a-z])|[a-h])$`)},
	{Unused, lazyregexp.New(`^(correct|right) (answer )?feedback$`)}, // which is praise
	{Feedback, lazyregexp.New(`^(\pL+ )?(feedback|expl[ia]\pL+|rationale|erklärung|spiegazione|пояснение|объяснение)$`)},
	{Front, lazyregexp.New(`^(front|term|word)$`)},
	{Back, lazyregexp.New(`^(back|definition|meaning|translation)$`)},
}

var (
	// moreOfTheQuestion heads text without which a question could not be answered.
	moreOfTheQuestion = lazyregexp.New(`^(code( ?snippet)?|snippet|passage|context)$`)
	// headingNote matches what a template adds to a heading, as in "Answer 1 - max 75 characters".
	headingNote = lazyregexp.New(`(?s)(\s[-–] .{4,}|\s?\(.{3,}\))$`)
	punctuation = strings.NewReplacer("_", " ", "-", " ", ":", " ", ".", " ", "#", " ", "*", " ", "(s)", "s")
)

// plainHeading is a heading in lower case, without its notes and punctuation.
func plainHeading(cell string) string {
	if len(cell) > 200 {
		return ""
	}
	cell = strings.ReplaceAll(strings.ToLower(width.Fold.String(cell)), "(s)", "s")
	if strings.ContainsAny(cell, "-–(") {
		cell = headingNote().ReplaceAllString(cell, "")
	}
	return strings.Join(strings.Fields(punctuation.Replace(cell)), " ")
}

func roleOf(cell string) Role {
	plain := plainHeading(cell)
	if len(plain) > 60 {
		return Unused
	}
	for _, heading := range headings {
		if heading.pattern().MatchString(plain) {
			return heading.role
		}
	}
	return Unused
}

func namedRoles(header table.Row) (roles []Role) {
	for i, cell := range header.Cells[:min(len(header.Cells), maxColumns)] {
		role := roleOf(cell)
		if cell == "" && i > 0 && roles[i-1] == Wrong {
			role = Wrong // under one merged heading
		}
		roles = append(roles, role)
	}
	return roles
}

// IsHeader reports whether a row names its columns in words that are known here.
func IsHeader(row table.Row) bool {
	roles := namedRoles(row)
	has := func(wanted ...Role) bool { return columnsOf(roles, wanted...) != nil }
	if has(Question) && has(Right, Wrong, Choice) {
		return true
	}
	// "Right" and "Wrong" may also be a question's answers, so the row must have no prose in it.
	return (has(Right) && has(Wrong, Choice) || has(Front) && has(Back)) && !slices.ContainsFunc(row.Cells, isProse)
}

// isLaterHeader is the stricter and quicker test for a row among the questions.
func isLaterHeader(row table.Row) bool {
	namesQuestion := func(cell string) bool { return len(cell) < 60 && questionHeading().MatchString(plainHeading(cell)) }
	return !slices.ContainsFunc(row.Cells, asks) && slices.ContainsFunc(row.Cells, namesQuestion) && IsHeader(row) &&
		(roleOf(row.Cell(0)) != Unused || !strings.Contains(row.Cell(0), " "))
}

// templates are the sheets that quiz sites hand out, each known by two of its headings.
// Their keys count from 1, even where every answer is a small number.
var templates = []struct {
	name  string
	signs [2]lazyregexp.Regexp
}{
	{"Kahoot", [2]lazyregexp.Regexp{lazyregexp.New(`^question [-–] max`), lazyregexp.New(`^correct answer\(s\)`)}},
	{"Blooket", [2]lazyregexp.Regexp{lazyregexp.New(`^question #$`), lazyregexp.New(`^correct answer\(s\)`)}},
	{"Quizizz", [2]lazyregexp.Regexp{lazyregexp.New(`^question type$`), lazyregexp.New(`^option 1$`)}},
}

func templateOf(header table.Row) string {
	has := func(sign lazyregexp.Regexp) bool {
		return slices.ContainsFunc(header.Cells, func(cell string) bool { return sign().MatchString(strings.ToLower(cell)) })
	}
	for _, template := range templates {
		if has(template.signs[0]) && has(template.signs[1]) {
			return template.name
		}
	}
	return ""
}

var (
	saysNumber = lazyregexp.New(`(?i)#|number|\bno\b|\b1 ?(-|–|to) ?[2-9]\b`)
	saysKey    = lazyregexp.New(`(?i)ans|wer|corr|right|key|sol|ind[ei]|idx|r[ée]p|bon`)
	saysIndex  = lazyregexp.New(`(?i)ind[ei][xc]|idx|\b0 ?(-|–|to) ?[1-9]\b`)
	// instruction is how Quizizz's second row describes each column.
	instruction = lazyregexp.New(`(?i)^text of the question\s+\(required`)
)
