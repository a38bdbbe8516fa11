package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"upright/internal/background"
	"upright/internal/league/api"
	"upright/internal/notice"
	"upright/internal/replay"
	"upright/internal/store/disk"
	"upright/internal/store/scores"
)

const (
	submissionFormat = 1
	// maxSubmissions keeps a cabinet that has lost its league from filling its card.
	maxSubmissions = 1000

	firstBackoff = 2 * time.Second
	lastBackoff  = 10 * time.Minute
)

// submission is a file in the outbox.
type submission struct {
	Format int    `json:"format"`
	Name   string `json:"name"`
	Replay []byte `json:"replay"`
}

// League is an outbox on disk, and the goroutine that empties it.
type League struct {
	writer  *disk.Writer
	notices *notice.Queue
	folder  string
	ctx     context.Context
	stop    context.CancelFunc
	sender  *background.Task[struct{}]
	wake    chan struct{}

	mutex    sync.Mutex
	address  string
	held     map[string]bool // the files whose names may still change
	verdicts []string        // of the league, on the games that were sent
	state    string
}

// Open starts a league's client, which must be closed.
func Open(writer *disk.Writer, notices *notice.Queue, dataFolder string) *League {
	l := &League{writer: writer, notices: notices, folder: filepath.Join(dataFolder, "outbox"), wake: make(chan struct{}, 1), held: map[string]bool{}}
	l.ctx, l.stop = context.WithCancel(context.Background())
	l.sender = background.Start(l.keepSending)
	return l
}

// Close gives up whatever is on its way. It stays in the outbox.
func (l *League) Close() {
	l.stop()
	l.sender.Wait()
}

// Address is "" while the league is off.
func (l *League) Address() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.address
}

// Update takes the address as it is now, and returns what there is to tell the player. Call it on every tick.
func (l *League) Update(address string) (verdicts []string) {
	l.sender.Poll()
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if address != l.address {
		l.address, l.state = address, ""
		l.wakeSender()
	}
	verdicts = l.verdicts
	l.verdicts = nil
	return verdicts
}

// State says why scores are waiting, or is "" if none are.
func (l *League) State() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.state
}

func (l *League) wakeSender() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// Takes reports whether a game would go to the league.
func (l *League) Takes(r *replay.Replay) bool {
	return l.Address() != "" && api.Eligible(r) == nil
}

// Hold puts a game in the outbox with no name, but does not send it: the league
// keeps the first name that it is given. After a power cut it goes as it is.
func (l *League) Hold(id string, r *replay.Replay) { l.put(id, r, scores.NoName, true) }

// Send lets a game go, under a name.
func (l *League) Send(id string, r *replay.Replay, name string) { l.put(id, r, name, false) }

func (l *League) put(id string, r *replay.Replay, name string, hold bool) {
	file := id + ".json"
	l.mutex.Lock()
	l.held[file] = true
	l.mutex.Unlock()
	l.writer.Do("outbox "+id, func() error {
		if files := l.files(); len(files) >= maxSubmissions && !slices.Contains(files, file) {
			l.notices.Once("outbox", "The league's outbox is full, so new scores are kept only on this machine.")
		} else if err := l.write(file, submission{submissionFormat, name, r.Encode()}); err != nil {
			return err
		}
		if !hold {
			l.mutex.Lock()
			defer l.mutex.Unlock()
			delete(l.held, file)
			l.wakeSender()
		}
		return nil
	})
}

func (l *League) write(file string, p submission) error {
	data, _ := json.Marshal(p) // plain values always marshal
	if err := l.writer.MakeFolder(l.folder); err != nil {
		return err
	}
	return disk.Replace(l.writer, filepath.Join(l.folder, file), data)
}

func (l *League) files() []string {
	files, _ := l.writer.List(l.folder) // there is none until the first score
	return slices.DeleteFunc(files, func(name string) bool { return !strings.HasSuffix(name, ".json") })
}

func (l *League) keepSending() struct{} {
	var retry <-chan time.Time
	for backoff := firstBackoff; ; {
		select {
		case <-l.ctx.Done():
			return struct{}{}
		case <-l.wake:
		case <-retry:
		}
		retry = nil
		state, address := "", l.Address()
		if address == "" {
			continue
		}
		if err := l.sendAll(address); err != nil {
			// The jitter keeps a class from coming back all at once.
			retry = time.After(backoff + rand.N(backoff/2))
			backoff = min(2*backoff, lastBackoff)
			state = fmt.Sprintf("%d waiting: %v", len(l.files()), err)
		} else {
			backoff = firstBackoff
		}
		l.mutex.Lock()
		l.state = state
		l.mutex.Unlock()
	}
}

// sendAll returns the reason to try again, if any.
func (l *League) sendAll(address string) (pending error) {
	for _, file := range l.files() {
		l.mutex.Lock()
		skip := l.held[file] || l.address != address
		l.mutex.Unlock()
		if skip {
			continue
		}
		err := l.sendOne(address, filepath.Join(l.folder, file))
		// One game that the league cannot take yet must not hold up the others.
		if refusal, answered := errors.AsType[*api.Refusal](err); answered && (refusal.Status == http.StatusUnprocessableEntity || refusal.Status == http.StatusServiceUnavailable) {
			pending = err
		} else if err != nil {
			return err
		}
	}
	return pending
}

func (l *League) sendOne(address, path string) error {
	data, err := disk.Read(l.writer, path, 2*replay.MaxBytes)
	if disk.Missing(err) {
		return nil // another copy of the program has sent it
	} else if err != nil {
		return errOutbox
	}
	var p submission
	err = json.Unmarshal(data, &p)
	if p.Format > submissionFormat {
		return nil // it is left for the version that wrote it
	} else if err != nil || p.Replay == nil {
		return outboxFault(disk.SetAside(l.writer, path, "parcel"))
	}
	receipt, err := send(l.ctx, address, p)
	verdict := fmt.Sprintf("In the league, %d points rank %d.", receipt.Score, receipt.Rank)
	if refusal, answered := errors.AsType[*api.Refusal](err); answered && refusal.Final {
		verdict = fmt.Sprintf("The league refused a score: %v.", refusal)
	} else if err != nil {
		return err
	}
	l.mutex.Lock()
	l.verdicts = append(l.verdicts, verdict)
	l.mutex.Unlock()
	if err := l.writer.Remove(path); !disk.Missing(err) {
		return outboxFault(err)
	}
	return nil
}
