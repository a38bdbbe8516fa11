package server

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"

	"upright/internal/league/api"
)

const (
	maxUploadsEach = 64       // from one address
	maxUploadBytes = 64 << 20 // from all
	chunkSize      = 32 << 10
)

var errCutOff = errors.New("the upload made way for another")

// uploads are the replays that are still arriving. They hold no place in the queue, only memory.
// At a limit the oldest is cut off and not the newest refused, so those that stall keep nobody out.
type uploads struct {
	mutex sync.Mutex
	all   []*upload // the oldest first
	bytes int
}

type upload struct {
	from      string
	bytes     int
	interrupt func()
}

// receive reads a request's body, and stops soon after api.MaxBytes.
func (u *uploads) receive(w http.ResponseWriter, r *http.Request, from string) ([]byte, error) {
	this := &upload{from: from, interrupt: func() {
		_ = http.NewResponseController(w).SetReadDeadline(time.Now()) // if it cannot, the next chunk is the last
	}}
	u.begin(this)
	var chunks [][]byte
	var err error
	for size := 0; err == nil && size <= api.MaxBytes && u.grow(this); {
		var chunk []byte
		chunk, err = readChunk(r.Body)
		chunks = append(chunks, chunk)
		size += len(chunk)
	}
	if !u.end(this) {
		return nil, errCutOff
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return bytes.Join(chunks, nil), nil
}

// readChunk is not io.ReadFull, which gives the same error for a body's end as for one that is cut short.
func readChunk(body io.Reader) (chunk []byte, err error) {
	chunk = make([]byte, 0, chunkSize)
	for err == nil && len(chunk) < chunkSize {
		var n int
		n, err = body.Read(chunk[len(chunk):chunkSize])
		chunk = chunk[:len(chunk)+n]
	}
	return chunk, err
}

func (u *uploads) begin(this *upload) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	others := 0
	for _, other := range u.all {
		if other.from == this.from {
			others++
		}
	}
	if others >= maxUploadsEach {
		u.cutOldest(this.from)
	}
	u.all = append(u.all, this)
}

// grow makes room for one more chunk, unless the upload has been cut off.
func (u *uploads) grow(this *upload) bool {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	if !slices.Contains(u.all, this) {
		return false
	}
	this.bytes += chunkSize
	u.bytes += chunkSize
	for u.bytes > maxUploadBytes {
		u.cutOldest(u.heaviest())
	}
	return true
}

// end is false if the upload has been cut off.
func (u *uploads) end(this *upload) bool {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	at := slices.Index(u.all, this)
	if at >= 0 {
		u.forget(at)
	}
	return at >= 0
}

// heaviest is the address that holds the most memory.
func (u *uploads) heaviest() (address string) {
	held := map[string]int{}
	for _, one := range u.all {
		held[one.from] += one.bytes
		if held[one.from] > held[address] {
			address = one.from
		}
	}
	return address
}

func (u *uploads) cutOldest(from string) {
	at := slices.IndexFunc(u.all, func(one *upload) bool { return one.from == from })
	u.all[at].interrupt()
	u.forget(at)
}

func (u *uploads) forget(at int) {
	u.bytes -= u.all[at].bytes
	u.all = slices.Delete(u.all, at, at+1)
}
