package bank

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/internal/quiz/layout"
)

func TestASheetsLayoutComesFromItsShape(t *testing.T) {
	const want = "Capital?=Paris~Rome~Oslo | Metal?=Iron~Wood~Clay"
	for _, file := range []string{
		"Kysymys,Vaihtoehto 1,Vaihtoehto 2,Vaihtoehto 3,Oikea\nCapital?,Rome,Paris,Oslo,2\nMetal?,Wood,Clay,Iron,3",
		"Kysymys,Eka,Toka,Kolmas,Oikea\nCapital?,Rome,Paris,Oslo,paris\nMetal?,Wood,Clay,Iron,Iron",
		"№;Текст;Вариант А;Вариант Б;Вариант В;Ключ\n1;Capital?;Rome;Paris;Oslo;Б\n2;Metal?;Wood;Clay;Iron;В",
		"题目,答案,选项A,选项B,选项C,难度\nCapital?,B,Rome,Paris,Oslo,1\nMetal?,C,Wood,Clay,Iron,2",
		"pregunta,opcion1,opcion2,opcion3,ok\nCapital?,Rome,Paris,Oslo,opcion2\nMetal?,Wood,Clay,Iron,opcion3",
		"Question,Option B,Option A,Option C,Answer\nCapital?,Paris,Rome,Oslo,Option B\nMetal?,Clay,Wood,Iron,(c)",
		"Question,A,B,C,Answer\nCapital?,A. Rome,B. Paris,C. Oslo,Paris\nMetal?,Wood,Clay,Iron,C. Iron",
		"question,options,answer\nCapital?,Rome|Paris|Oslo,B\nMetal?,Wood|Clay|Iron,C",
		"question,correct_answer,incorrect_answers\nCapital?,Paris,\"['Rome', 'Oslo']\"\nMetal?,Iron,\"['Wood', 'Clay']\"",
		"Question,Answer,Option 1,Option 2\nCapital?,Paris,Rome,Oslo\nMetal?,Iron,Wood,Clay",
		"Gabarito,Alt C,Alt B,Alt A,Pergunta\nB,Oslo,Paris,Rome,Capital?\nC,Iron,Clay,Wood,Metal?",
		"Question,Answer,Answer 2,Answer 3,Correct\nCapital?,Rome,Paris,Oslo,B\nMetal?,Wood,Clay,Iron,C",
		"Pregunta,Respuesta,A,B,C\nCapital?,Opción B,Rome,Paris,Oslo\nMetal?,Opción C,Wood,Clay,Iron",
		"Question,Answer,A,B,C\nCapital?,II,Rome,Paris,Oslo\nMetal?,③,Wood,Clay,Iron",
		"Capital?,Rome,Paris,Oslo,Answer: Paris\nMetal?,Wood,Clay,Iron,Answer: Iron",
		"Text of the question,Option A,Option B,Option C,Key\nCapital?,Rome,Paris,Oslo,B - Paris\nMetal?,Wood,Clay,Iron,C - Iron",
		"Question,Options,,,Answer\n,A,B,C\nCapital?,Rome,Paris,Oslo,B\nMetal?,Wood,Clay,Iron,C",
		"Question,A,B,C\nCapital?,Rome,*Paris,Oslo\nMetal?,Wood,Clay,*Iron",
		"Capital?,Rome,Paris,Oslo,B\nMetal?,Wood,Clay,Iron,C",
		"Capital?,B,Rome,Paris,Oslo\nMetal?,C,Wood,Clay,Iron",
		"Capital?,Rome,Paris,Oslo,Paris\nMetal?,Wood,Clay,Iron,Iron",
		"Question,Right,Wrong,Wrong\nCapital?,Paris,Rome,Oslo\nQuestion,Wrong,Wrong,Right\nMetal?,Wood,Clay,Iron",
		"Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer\n\"Text of the question\n\n(required)\",Type,a,b,c,The key\n" +
			"Capital?,Multiple Choice,Rome,Paris,Oslo,2\nMetal?,Checkbox,Wood,Clay,Iron,3",
	} {
		if got := brief(file); got != want {
			t.Errorf("%q gives %q", file, got)
		}
	}
}

func TestTheWholeSheetSaysWhatASmallNumberMeans(t *testing.T) {
	for file, want := range map[string]string{
		"Question,A,B,Answer\n1+1?,2,1,1\nX?,No,Yes,2\nY?,Up,Down,1":                              "1+1?=2~1",
		"Question,A,B,Answer\n2-1?,2,1,1\nX?,No,Yes,Yes\nY?,Up,Down,Up":                           "2-1?=1~2",
		"Question,Answer,A,B\n1+1?,2,5,7\nX?,Yes,No,Never\nY?,Up,Down,Left":                       "1+1?=2~5~7",
		"Question,A,B,Answer\nX?,No,Yes,1\nY?,Up,Down,0\nZ?,In,Out,0":                             "X?=Yes~No",
		"Question #,Question Text,Answer 1,Answer 2,Correct Answer(s)\n1,1+1?,2,1,1":              "1+1?=2~1",
		"Question Text,Option 1,Option 2,Correct Answer(s)\n1+1?,2,7,2\n5+5?,10,7,10\n4+4?,1,8,8": "1+1?=2~7",
		"Largest planet,Jupiter,Mars\nX?,Yes,No\nY?,Up,Down":                                      "Largest planet=Jupiter~Mars",
		"Statement,Answer\nIce floats.,T\nIron floats.,F":                                         "Ice floats.=True~False | Iron floats.=False~True",
		"5-4,1,2\n9-1,8,7\n6-1,5,4":                                                               "5-4=1~2",
		"Sky?,Red,Blue,B\nSea?,Dry,Hot,Wet,C\nSun?,Cold,Dim,Dark,Hot,D\nIce?,Hot,Cold,B":          "Sky?=Blue~Red | Sea?=Wet~Dry~Hot",
	} {
		if got := brief(file); !strings.HasPrefix(got, want) || strings.Contains(got, "line") {
			t.Errorf("%q gives %q, want %q", file, got, want)
		}
	}
}

func TestTheKeyIsNeverGuessed(t *testing.T) {
	// Each file is refused, and these are the first questions that the readings on offer give.
	for file, want := range map[string][]string{
		fault(t, "answer-as-place.csv"): {"What is 1+1?=7~", "What is 1+1?=2~"},
		fault(t, "zero-based.csv"):      {"Which is a mammal?=Whale~", "Which is a mammal?=Shark~"},
		fault(t, "flashcards.txt"):      {"Photosynthesis=the way plants turn light, water, and carbon dioxide into sugar~"},

		"Question,A,B,Correct\nQ?,2,1,1":                                                                              {"Q?=2~1", "Q?=1~2"},
		"question,a,b,c,correct_index\nQ?,Rome,Paris,Oslo,1":                                                          {"Q?=Rome~", "Q?=Paris~"},
		"Kysymys,Väärä 1,Väärä 2,Oikea\nCapital?,Rome,Oslo,Paris":                                                     {"Capital?=Paris~"},
		"Kysymys,Eka,Toka,Kolmas\nCapital?,Rome,Oslo,Paris":                                                           {"Capital?=Rome~", "Capital?=Paris~"},
		"Question,Option 1,Option 2,Marks\nX?,Yes,No,2\nY?,Up,Down,1":                                                 {},
		"Type your question here,First wrong answer,Second wrong answer,The correct answer\nCapital?,Rome,Oslo,Paris": {"Capital?=Paris~"},
		"Address?,&x,*x,x++\nValue?,*p,&p,p++":                                                                        {"Address?=&x~*x~"},
		"Capital?,Rome,**Paris**,Oslo\nMetal?,Wood,Clay,**Iron**":                                                     {"Capital?=Paris~Rome"},
		"Texto de la pregunta;Opción mala 1;Opción mala 2;Opción buena\nCapital?;Rome;Oslo;Paris":                     {"Capital?=Paris~"},
		"Question,Option 1,Option 2\nQ?,Rome,Paris":                                                                   {"Q?=Rome~"},
		"Question,A,B,Answer\nQ?,Rome,Paris,It is Paris":                                                              {"Q?=It is Paris~"},
		"X?,Rome,Paris,2\nY?,Oslo,Bonn,1":                                                                             {"X?=Paris~Rome", "X?=Rome~Paris |"},
		"Maths,One?,Ann,Bob\nArt,Two?,Cy,Di":                                                                          {"One?=Ann~Bob"},
		"1,One?,Ann,Bob\n2,Two?,Cy,Di":                                                                                {"One?=Ann~Bob"},
		"A?,Ann,Bob,easy\nB?,Cy,Di,easy\nC?,Ed,Flo,hard\nD?,Gus,Hal,easy":                                             {"A?=Ann~Bob |", "A?=Ann~Bob~easy"},
		"A?,Ann,0,Bob,1\nB?,Cy,1,Di,0":                                                                                {},
		"Term,Definition\nCat,a small pet\nDog,a loyal pet":                                                           {"Cat=a small pet~a loyal pet", "a small pet=Cat~Dog"},
		"Cat,small, furry, and shy\nDog,big, loud, and loyal":                                                         {"Cat=small, furry, and shy~big, loud, and loyal"},
		"Cat;small, furry, shy\nDog;big, loud, loyal":                                                                 {"Cat=small, furry, shy~"},
		"Cat - small, furry, shy\nDog - big, loud, loyal":                                                             {"Cat=small, furry, shy~"},
		"Dear class, read this, and that.\nOn Monday, as ever, we meet.":                                              {},
		"#separator:tab\n#html:true\n#deck column:1\nPets\tCat\tshy &amp; small\ttag\nPets\tDog\tloud\ttag":           {"Cat=shy & small~loud"},
	} {
		_, err := Parse([]byte(file), layout.Setting{})
		unsettled, ok := errors.AsType[*Unsettled](err)
		if !ok {
			t.Errorf("%q gives %q", file, brief(file))
			continue
		}
		var offered []string
		for _, reading := range unsettled.Readings {
			offered = append(offered, briefWith(file, reading.Columns))
			if !strings.Contains(err.Error(), reading.Columns) || !strings.Contains(err.Error(), reading.About) {
				t.Errorf("%q is not in %q", reading.Columns, err)
			}
		}
		for _, start := range want {
			if !slices.ContainsFunc(offered, func(got string) bool { return strings.HasPrefix(got, start) }) {
				t.Errorf("%q offers %q, and not %q", file, offered, start)
			}
		}
	}
}

func TestWhatMayBeMisreadIsWarnedOf(t *testing.T) {
	for file, want := range map[string]string{
		"Week 3 quiz,Our class,Autumn\nX?,Yes,No\nY?,Up,Down":                               "Row 1 is played as a question",
		"Reading,Question,Right,Wrong\nThe cat sat on the mat all day long.,Where?,Mat,Bed": "Column A is not used",
		"Tom has 3.\n\nHow many?\nA. x\nB. y\nANSWER: A":                                    "taken as part of it",
	} {
		if contents, err := Parse([]byte(file), layout.Setting{}); err != nil || len(contents.Warnings) != 1 || !strings.Contains(contents.Warnings[0], want) {
			t.Errorf("%q gives %+v, %v", file, contents, err)
		}
	}
}

func TestTheColumnsSettingDecides(t *testing.T) {
	const file = "Kysymys,Eka,Toka,Oikea\nQ?,Rome,Paris,1"
	for columns, want := range map[string]string{
		"question, choice, choice, number":  "Q?=Rome~Paris",
		"Question choice choice index":      "Q?=Paris~Rome",
		"question, wrong, right, ignore":    "Q?=Paris~Rome",
		"no header: question, right, wrong": "Kysymys=Eka~Toka~Oikea | Q?=Rome~Paris~1",
		"question, rite":                    `setting: "rite" is no kind of column`,
		"question, right, letter":           "setting: give columns such as",
		"head: question, right":             "setting: before the colon",
	} {
		if got := briefWith(file, columns); !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %q", columns, got)
		}
	}
}

func TestAFlashcardsWrongAnswersAreNeverRight(t *testing.T) {
	file := "big\tlarge\nbig\thuge\ngreat\tlarge\npicture\t<img src=\"a.png\">\n"
	for i := range 40 {
		file += fmt.Sprintf("word %d\tmeaning %d\n", i, i)
	}
	setting, _ := layout.ParseSetting("front, back")
	contents, err := Parse([]byte(file), setting)
	if err != nil || len(contents.Questions) != 43 || len(contents.Skipped) != 1 || briefWith(file, "front, back") != briefWith(file, "front back") {
		t.Fatalf("%+v, %v", contents, err)
	}
	for _, q := range contents.Questions {
		alsoRight := func(wrong string) bool { return strings.Contains(file, q.Text+"\t"+wrong+"\n") }
		if len(q.Choices) != 4 || slices.ContainsFunc(q.Wrong(), alsoRight) {
			t.Errorf("%+v", q)
		}
	}
}

// randomSheet lays out some questions in one of the many ways that people do, and returns the right answer of each.
func randomSheet(random *game.Rand) (file string, right map[string]string) {
	pick := func(options ...string) string { return options[random.Below(len(options))] }
	words := strings.Fields("Paris Rome Oslo iron wood clay whale trout robin red green blue Mars Venus Earth")
	numeric := random.Below(4) == 0
	if numeric {
		words = strings.Fields("0 1 2 3 4 5 6 7 8 9 12 20")
	}
	kind, language := pick("letter", "number", "index", "text", "apart"), pick("English", "Finnish", "none")
	if language == "none" && numeric {
		kind = "apart" // by the manual, column B of such a sheet is the right answer
	}
	keyFirst := random.Below(2) == 0 || kind == "apart"
	numbered, topic, level := random.Below(3) == 0, random.Below(3) == 0, random.Below(4) == 0 && !numeric
	levels := strings.Fields(pick("1 2 3", "1", "20 30", "easy hard"))
	choices := random.Between(3, 4)
	arrange := func(id, subject, question, key string, answers []string, difficulty string) (cells []string) {
		add := func(wanted bool, more ...string) {
			if wanted {
				cells = append(cells, more...)
			}
		}
		add(numbered, id)
		add(topic, subject)
		add(true, question)
		add(keyFirst, key)
		add(true, answers...)
		add(!keyFirst, key)
		add(level, difficulty)
		return cells
	}
	var rows [][]string
	series := func(stem string) []string { return []string{stem + "1", stem + "2", stem + "3", stem + "4"}[:choices] }
	switch language {
	case "English":
		rows = append(rows, arrange("ID", "Topic", "Question", "Answer", series("Option "), "Level"))
	case "Finnish":
		rows = append(rows, arrange("Nro", "Aihe", "Kysymys", "Oikea", series("Vaihtoehto "), "Taso"))
	}
	right = map[string]string{}
	for n := range random.Between(3, 30) {
		game.Shuffle(random, words)
		answers, place := words[:choices], random.Below(choices)
		if n == 0 && kind == "index" {
			place = 0 // with no 0 anywhere, nothing could tell it from a key that counts from 1
		}
		question := fmt.Sprintf("Which is number %d?", n)
		right[question] = answers[place]
		key := map[string]string{"letter": string(rune('A' + place)), "number": fmt.Sprint(place + 1), "index": fmt.Sprint(place), "text": answers[place]}[kind]
		if kind == "apart" {
			key, right[question] = words[choices], words[choices]
		}
		rows = append(rows, slices.Clone(arrange(fmt.Sprint(n+1), pick("Art", "Maths"), question, key, answers, pick(levels...))))
	}
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.Comma = rune(pick(",", ";", "\t")[0])
	_ = writer.WriteAll(rows)
	return text.String(), right
}

func TestNoLayoutTeachesAWrongAnswer(t *testing.T) {
	const sheets = 600
	random := game.Rand(1)
	read := 0
	for range sheets {
		file, right := randomSheet(&random)
		teaches := func(contents *Contents) bool {
			isWrong := func(q game.Question) bool { return q.Choices[q.Right] != right[q.Text] }
			return len(contents.Questions) == len(right) && !slices.ContainsFunc(contents.Questions, isWrong)
		}
		contents, err := Parse([]byte(file), layout.Setting{})
		if err == nil {
			read++
			if !teaches(contents) {
				t.Fatalf("%s\ngives %s", file, brief(file))
			}
			continue
		}
		unsettled, _ := errors.AsType[*Unsettled](err)
		if unsettled == nil || !slices.ContainsFunc(unsettled.Readings, func(r Reading) bool {
			setting, _ := layout.ParseSetting(r.Columns)
			contents, err := Parse([]byte(file), setting)
			return err == nil && teaches(contents)
		}) {
			t.Fatalf("%s\nis not offered its own reading: %v", file, err)
		}
	}
	if read < sheets*2/3 {
		t.Errorf("only %d of %d are read without asking", read, sheets)
	}
}
