package clock

import (
	"syscall"
	"time"
	"unsafe"
)

var (
	kernel32       = syscall.NewLazyDLL("kernel32.dll")
	queryCounter   = kernel32.NewProc("QueryPerformanceCounter")
	queryFrequency = kernel32.NewProc("QueryPerformanceFrequency")
	countsASecond  = query(queryFrequency)
)

// counter reads a steady clock, whose origin means nothing. Go's own moves only
// with the timer interrupt here, in steps of up to 16 ms, so it cannot time a frame.
func counter() time.Duration {
	counts := query(queryCounter)
	// In two parts, or it would overflow after a quarter of an hour.
	seconds, rest := counts/countsASecond, counts%countsASecond
	return time.Duration(seconds)*time.Second + time.Duration(rest)*time.Second/time.Duration(countsASecond)
}

// query calls one of the two functions, which cannot fail. It avoids Proc.Call, which allocates.
func query(function *syscall.LazyProc) (result int64) {
	_, _, _ = syscall.SyscallN(function.Addr(), uintptr(unsafe.Pointer(&result)))
	return result
}
