package results

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// node is the quiz's part of the page. Its place among the quizzes names its anchors.
func (s quizSection) node(place int) g.Node {
	top, students, questions := quizAnchor(place), fmt.Sprint("students-", place), fmt.Sprint("questions-", place)
	return h.Section(h.ID(top),
		h.Div(h.Class("title"),
			h.H2(isolated(s.Name)),
			h.Nav(h.Aria("label", "Parts of this quiz"), jump(top, "Overview"), jump(students, "Students"), g.If(s.Missed != nil, jump(questions, "Questions"))),
		),
		s.figures(),
		s.charts(),
		fold("Each student", "The mark on a bar is at half.", h.ID(students), studentTable(s.Students)),
		g.If(s.Missed != nil, fold("The hardest questions", "The most missed first, with how often each answer was chosen.",
			h.ID(questions), h.Ol(h.Class("cards"), g.Map(s.Missed, questionCard.node)),
		)),
		briefList("Never missed", s.Known),
		briefList("Never reached", s.Unasked),
	)
}

func quizAnchor(place int) string { return fmt.Sprint("quiz-", place) }

func (s quizSection) figures() g.Node {
	figure := func(name string, value, note g.Node) g.Node {
		return h.Div(h.Dt(g.Text(name)), h.Dd(value, h.Small(note)))
	}
	share := g.Text("–")
	if s.Answered > 0 {
		share = g.Textf("%d%%", percent(s.Right, s.Answered))
	}
	return h.Dl(h.Class("figures"),
		figure("Students", numeral(len(s.Students)), g.Textf("%d under half right", s.UnderHalf)),
		figure("Right answers", share, g.Textf("%d of %d", s.Right, s.Answered)),
		figure("Games", numeral(s.Games), g.Textf("%d won", s.Won)),
		figure("Questions", numeral(s.Questions), g.Textf("%d with a miss", len(s.Missed))),
	)
}

func (s quizSection) charts() g.Node {
	endings := g.Map(s.Endings, func(e ending) g.Node {
		return h.Li(h.Class(e.Class), h.Span(h.Class("tag"), g.Text(e.Words)), bar(e.Games, s.Games), h.B(numeral(e.Games)))
	})
	return h.Div(h.Class("charts"),
		h.Figure(h.FigCaption(g.Text("Students, by share right")), h.Ol(h.Class("bands"), g.Map(s.Bands, band.node))),
		h.Figure(
			h.FigCaption(g.Text("How the games ended")),
			h.Ul(h.Class("endings"), endings),
			h.P(h.Class("note"), g.Text("“Too few right” means that the base stood, but under half of the questions that were due were answered right.")),
		),
	)
}

func (b band) node() g.Node {
	column := h.I(h.Style(fmt.Sprintf("height:%d%%", b.Height)), h.B(numeral(b.Students)))
	return h.Li(g.If(b.UnderHalf, h.Class("low")), h.Span(h.Class("column"), g.If(b.Students > 0, column)), h.Small(g.Text(b.Label)))
}

func studentTable(students []studentRow) g.Node {
	heading := func(name string, class ...g.Node) g.Node { return h.Th(h.Scope("col"), g.Group(class), g.Text(name)) }
	right := h.Class("n")
	return h.Table(
		h.THead(h.Tr(
			heading("Student"), heading("Share right"),
			heading("Answered", right), heading("Games", right), heading("Best score", right),
			heading("How they ended"),
		)),
		h.TBody(g.Map(students, studentRow.node)),
	)
}

func (r studentRow) node() g.Node {
	class := "share"
	if r.UnderHalf {
		class = "share low"
	}
	share := h.Div(h.Small(g.Text("No answers")))
	if r.Answered > 0 {
		share = h.Div(bar(r.Right, r.Answered), h.B(g.Textf("%d%%", percent(r.Right, r.Answered))))
	}
	count := func(label string, n int) g.Node { return h.Td(h.Class("n"), h.Data("label", label), numeral(n)) }
	return h.Tr(
		h.Th(h.Scope("row"), isolated(r.Name)),
		h.Td(h.Class(class), share),
		count("Answered", r.Answered), count("Games", r.Games), count("Best score", r.Best),
		h.Td(h.Class("tags"), g.Map(r.Endings, ending.tag)),
	)
}

func (e ending) tag() g.Node {
	return g.Group{h.Span(h.Class("tag "+e.Class), g.Text(e.Words), g.If(e.Games > 1, g.Textf(" ×%d", e.Games))), g.Text(" ")}
}

func (q questionCard) node() g.Node {
	choices := g.Map(q.Choices, func(c choiceRow) g.Node { return c.node(q.Answered) })
	return h.Li(h.Class("card"),
		h.Div(h.Class("asked"),
			h.P(h.Class("rate"),
				h.Span(h.Class("rank"), numeral(q.Rank)),
				h.B(g.Textf("%d%% missed", percent(q.Missed, q.Answered))),
				h.Span(g.Textf("%d of %s", q.Missed, counted(q.Answered, "answer"))),
			),
			passage("text", q.Text),
		),
		h.Div(
			h.Ul(h.Class("choices"), choices),
			g.If(q.Misleading, h.P(h.Class("note flag"), g.Text("A wrong answer was chosen more often than the right one."))),
		),
	)
}

func (c choiceRow) node(answered int) g.Node {
	return h.Li(g.If(c.Right, h.Class("right")),
		h.Div(h.Class("choice"),
			passage("text", c.Text),
			g.If(c.Right, h.Span(h.Class("tag won"), g.Text("Right answer"))),
			g.If(c.Converted, h.Small(g.Text("perhaps changed by a spreadsheet"))),
		),
		bar(c.Times, answered),
		h.B(numeral(c.Times)),
	)
}

// briefList is nothing if there are no questions.
func briefList(title string, questions []questionCard) g.Node {
	items := g.Map(questions, func(q questionCard) g.Node {
		return h.Li(passage("text", q.Text), passage("text answer", q.Answer), g.If(q.Answered > 0, h.Small(g.Textf("%d of %[1]d", q.Answered))))
	})
	return g.If(questions != nil, fold(title, counted(len(questions), "question"), h.Ul(h.Class("brief"), items)))
}

// passage shows a question or an answer, with its code set apart.
func passage(class, text string) g.Node {
	return h.Div(h.Class(class), g.Map(blocksOf(text), func(b block) g.Node {
		if b.Code {
			return h.Pre(h.Dir("ltr"), g.Text(b.Text))
		}
		return h.P(h.Dir("auto"), g.Text(b.Text))
	}))
}

// fold is a part that the reader can close.
func fold(title, note string, contents ...g.Node) g.Node {
	return h.Details(g.Attr("open"), h.Summary(h.H3(g.Text(title)), g.Text(" "), h.Span(g.Text(note))), g.Group(contents))
}

// jump is a link within the page, and the space that parts it from the next.
func jump(anchor, label string, attributes ...g.Node) g.Node {
	return g.Group{h.A(h.Href("#"+anchor), g.Group(attributes), g.Text(label)), g.Text(" ")}
}

func bar(part, whole int) g.Node {
	return h.Span(h.Class("bar"), h.I(h.Style(fmt.Sprintf("width:%d%%", percent(part, whole)))))
}

// isolated keeps a name that reads from right to left from turning the text around it.
func isolated(name string) g.Node { return g.El("bdi", h.Dir("auto"), g.Text(name)) }

func numeral(n int) g.Node { return g.Text(strconv.Itoa(n)) }

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
