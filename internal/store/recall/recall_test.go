package recall

import (
	"slices"
	"strconv"
	"testing"

	"upright/gamestate/game"
	"upright/internal/notice"
	"upright/internal/store/disk"
	"upright/internal/store/disk/disktest"
)

func open(t *testing.T, fs *disktest.Memory) (*Store, *disk.Writer) {
	var notices notice.Queue
	writer := disk.NewWriter(fs, &notices)
	t.Cleanup(writer.Close)
	return Open(writer, &notices, "data"), writer
}

func pack(size int) (questions []game.Question) {
	for i := range size {
		questions = append(questions, game.Question{Text: strconv.Itoa(i), Choices: []string{"yes", "no"}})
	}
	return questions
}

const right, wrong = 0, 1

func answers(questions []game.Question, given int) (all []game.Answer) {
	for _, q := range questions {
		all = append(all, game.Answer{Question: q, Given: given})
	}
	return all
}

func expectPicks(t *testing.T, s *Store, questions []game.Question, want ...int) {
	t.Helper()
	if got := slices.Sorted(slices.Values(s.Pick("", questions, len(want), 1))); !slices.Equal(got, want) {
		t.Errorf("it picks %v, want %v", got, want)
	}
}

func TestAThirdAreMissedAndThenComeTheUnseenAndTheOldest(t *testing.T) {
	s, _ := open(t, disktest.New())
	questions := pack(12)
	s.Note("", answers(questions[:5], right))
	s.Note("", answers(questions[5:10], wrong))
	s.Note("", answers(questions[10:], game.Unanswered))
	expectPicks(t, s, questions, 0, 1, 5, 6, 10, 11)

	s.Note("", answers(questions[5:10], right))
	expectPicks(t, s, questions, 0, 1, 2, 3, 10, 11)
}

func TestAShortPackIsAskedWholeEvenIfAllWereMissed(t *testing.T) {
	s, _ := open(t, disktest.New())
	s.Note("", answers(pack(4), wrong))
	if got := s.Pick("", pack(4), 20, 1); len(got) != 4 {
		t.Errorf("it picks %v", got)
	}
}

func TestTheSeedDecidesAmongTheUnseen(t *testing.T) {
	s, _ := open(t, disktest.New())
	first := s.Pick("", pack(150), 20, 1)
	if !slices.Equal(first, s.Pick("", pack(150), 20, 1)) || slices.Equal(first, s.Pick("", pack(150), 20, 2)) || slices.IsSorted(first) {
		t.Errorf("it picks %v", first)
	}
}

func TestAQuestionIsKnownHoweverItsChoicesAreShuffled(t *testing.T) {
	s, _ := open(t, disktest.New())
	s.Note("", []game.Answer{{Question: game.Question{Text: "7", Choices: []string{"no", "yes"}, Right: 1}, Given: 0}})
	expectPicks(t, s, pack(100), 7)
}

func TestTwoCopiesKeepEachOthersAnswersUpToTheCap(t *testing.T) {
	fs, questions := disktest.New(), pack(most+2)
	one, oneWriter := open(t, fs)
	other, otherWriter := open(t, fs)
	one.Note("", answers(questions[:most], right))
	oneWriter.Flush()
	other.Note("", answers(questions[most:], right))
	otherWriter.Flush()

	next, _ := open(t, fs)
	if kept := len(next.list.Entries()); kept != most {
		t.Errorf("%d are kept", kept)
	}
	expectPicks(t, next, questions, 0, 1, 2)
}
