//go:build linux

// Package e2e tests the real binary, under a real X server where it needs one.
package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

var binary string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "upright-e2e")
	if err != nil {
		panic(err)
	}
	binary = filepath.Join(folder, "upright")
	code := 1
	if out, err := exec.Command("go", "build", "-o", binary, "..").CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "cannot build: %v\n%s", err, out)
	} else {
		code = m.Run()
	}
	_ = os.RemoveAll(folder)
	os.Exit(code)
}

// patience is how long anything may take. It only ends a test that has hung.
const patience = time.Minute

func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never saw %s", what)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// log collects output, and can be read while the process runs.
type log struct {
	sync.Mutex
	text bytes.Buffer
}

func (l *log) Write(p []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	return l.text.Write(p)
}

func (l *log) String() string {
	l.Lock()
	defer l.Unlock()
	return l.text.String()
}

// process is one run of the binary, in an empty folder that is also its home.
type process struct {
	*exec.Cmd
	t              *testing.T
	stdout, stderr log
	ended          chan struct{}
}

func upright(t *testing.T, args ...string) *process {
	p := &process{Cmd: exec.Command(binary, args...), t: t, ended: make(chan struct{})}
	p.Dir = t.TempDir()
	p.Env = []string{"HOME=" + p.Dir, "XDG_RUNTIME_DIR=" + p.Dir, "SDL_AUDIODRIVER=dummy"}
	p.Stdout, p.Stderr = &p.stdout, &p.stderr
	return p
}

func (p *process) with(env ...string) *process {
	p.Env = append(p.Env, env...)
	return p
}

func (p *process) reading(input string) *process {
	p.Stdin = strings.NewReader(input)
	return p
}

func (p *process) start() {
	p.t.Helper()
	must(p.t, p.Start())
	go func() {
		_ = p.Wait() // the exit code is read from ProcessState
		close(p.ended)
	}()
	p.t.Cleanup(func() {
		_ = p.Process.Kill()
		<-p.ended
		if p.t.Failed() {
			p.t.Logf("%v said: %s", p.Args[1:], p.stderr.String())
		}
	})
}

// exits waits for the end and checks the exit code.
func (p *process) exits(code int) *process {
	p.t.Helper()
	if p.Process == nil {
		p.start()
	}
	select {
	case <-p.ended:
	case <-time.After(patience):
		p.t.Fatalf("%v did not end", p.Args[1:])
	}
	if got := p.ProcessState.ExitCode(); got != code {
		p.t.Fatalf("%v exited with %d, want %d", p.Args[1:], got, code)
	}
	return p
}

// said checks standard error.
func (p *process) said(words ...string) *process {
	p.t.Helper()
	for _, word := range words {
		if !strings.Contains(p.stderr.String(), word) {
			p.t.Errorf("%v did not say %q", p.Args[1:], word)
		}
	}
	return p
}
