package main

import (
	"context"
	"io"
	"os"
	"strings"
	"sync"
	"unsafe"

	"golang.org/x/sys/windows"

	"upright/internal/cli"
)

// Upright is a console program, because cmd and PowerShell neither wait for any
// other kind nor see its exit code. So that a double click shows no console,
// the manifest tells Windows 11 24H2 and later to make none, and on earlier
// versions the game closes the one that it was given.

var (
	kernel32                = windows.NewLazySystemDLL("kernel32.dll")
	getConsoleProcessList   = kernel32.NewProc("GetConsoleProcessList")
	freeConsole             = kernel32.NewProc("FreeConsole")
	allocConsoleWithOptions = kernel32.NewProc("AllocConsoleWithOptions")
)

// run carries out a command line. Under a shell, whose console it shares, it changes nothing.
func run(ctx context.Context, program *cli.Program, args []string) int {
	users := consoleUsers()
	if users <= 1 && cli.LaunchesGame(args) {
		return runWithoutConsole(ctx, program, args)
	}
	if users == 0 {
		openConsole(program)
	}
	return program.Run(ctx, args)
}

// consoleUsers counts the processes on our console, which is 0 if there is none.
func consoleUsers() int {
	var id uint32 // a list that is too short still gets the count
	count, _, _ := getConsoleProcessList.Call(uintptr(unsafe.Pointer(&id)), 1)
	return int(count)
}

// redirected reports whether the parent sent a stream to a file, a pipe or NUL.
func redirected(stream *os.File) bool {
	handle := windows.Handle(stream.Fd())
	if _, err := windows.GetFileType(handle); err != nil {
		return false // it leads nowhere
	}
	var mode uint32
	return windows.GetConsoleMode(handle, &mode) != nil
}

// runWithoutConsole shows a failure in a message box. A script would wait on that
// for ever, so there is none if standard error is redirected.
func runWithoutConsole(ctx context.Context, program *cli.Program, args []string) int {
	// The console's handles close with it. They are cleared, because Windows
	// reuses their numbers, and a panic could then be printed into a saved file.
	var last lastMessage
	if !redirected(os.Stdout) {
		program.Stdout = io.Discard
		_ = windows.SetStdHandle(windows.STD_OUTPUT_HANDLE, 0)
	}
	if !redirected(os.Stderr) {
		program.Stderr = &last
		_ = windows.SetStdHandle(windows.STD_ERROR_HANDLE, 0)
	}
	_, _, _ = freeConsole.Call() // it fails where there was none

	code := program.Run(ctx, args)
	if message := last.String(); code != 0 && message != "" {
		showFailure(strings.TrimPrefix(message, "upright: "))
	}
	return code
}

func showFailure(message string) {
	text := windows.StringToUTF16Ptr(strings.ReplaceAll(message, "\x00", ""))
	title := windows.StringToUTF16Ptr("Upright cannot run")
	_, _ = windows.MessageBox(0, text, title, windows.MB_ICONERROR|windows.MB_SETFOREGROUND) // there is no other way to tell
}

// openConsole gives a command that prints, as in "start upright sim", the console
// that the manifest withheld. Windows makes none if the parent asked for none.
func openConsole(program *cli.Program) {
	if allocConsoleWithOptions.Find() != nil {
		return // this Windows ignores that part of the manifest
	}
	_, _, _ = allocConsoleWithOptions.Call(0, 0) // on failure the streams stay as they are
	program.Stdin = orConsole(os.Stdin, windows.STD_INPUT_HANDLE)
	program.Stdout = orConsole(os.Stdout, windows.STD_OUTPUT_HANDLE)
	program.Stderr = orConsole(os.Stderr, windows.STD_ERROR_HANDLE)
}

// orConsole returns a stream that is redirected, or else the new console's.
func orConsole(stream *os.File, which uint32) *os.File {
	if redirected(stream) {
		return stream
	}
	handle, err := windows.GetStdHandle(which)
	if err != nil || handle == 0 {
		return stream
	}
	return os.NewFile(uintptr(handle), "console")
}

// lastMessage keeps only the latest write. After a failure, that is its cause.
type lastMessage struct {
	mutex sync.Mutex
	text  string
}

func (m *lastMessage) Write(message []byte) (int, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.text = string(message)
	return len(message), nil
}

func (m *lastMessage) String() string {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.text
}
