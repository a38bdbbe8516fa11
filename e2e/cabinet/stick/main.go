//go:build linux

// Command stick is a joystick made by uinput, for the virtual cabinet. It is an arcade
// encoder that SDL has no mapping for, or with the argument "sensor" an accelerometer.
// It reads lines such as "button 0 1" and "axis 1 -1".
package main

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"log"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// From linux/uinput.h and linux/input-event-codes.h.
const (
	setEventBit = 0x40045564
	setKeyBit   = 0x40045565
	setAxisBit  = 0x40045567
	create      = 0x5501
	firstButton = 0x120
)

type device struct {
	Name                          [80]byte
	Bus, Vendor, Product, Version uint16
	Effects                       uint32
	Max, Min, Fuzz, Flat          [64]int32
}

type event struct {
	Time       unix.Timeval
	Kind, Code uint16
	Value      int32
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func plug(name string, product uint16, axes, buttons int) *os.File {
	file, err := os.OpenFile("/dev/uinput", os.O_WRONLY, 0)
	check(err)
	set := func(request uint, value int) { check(unix.IoctlSetInt(int(file.Fd()), request, value)) }
	d := device{Bus: unix.BUS_USB, Vendor: 0x1209, Product: product, Version: 1}
	copy(d.Name[:], name)
	for axis := range axes {
		set(setEventBit, unix.EV_ABS)
		set(setAxisBit, axis)
		d.Min[axis], d.Max[axis] = -127, 127
	}
	for button := range buttons {
		set(setEventBit, unix.EV_KEY)
		set(setKeyBit, firstButton+button)
	}
	check(binary.Write(file, binary.NativeEndian, d))
	set(create, 0)
	return file
}

func send(file *os.File, kind uint16, code, value int) {
	check(binary.Write(file, binary.NativeEndian, []event{{Kind: kind, Code: uint16(code), Value: int32(value)}, {Kind: unix.EV_SYN}}))
}

func main() {
	if len(os.Args) > 1 && os.Args[1] == "sensor" {
		for file, side := plug("Accelerometer", 2, 3, 0), 127; ; side = -side {
			send(file, unix.EV_ABS, 0, side)
			time.Sleep(time.Second)
		}
	}
	file := plug("Test  Encoder ", 1, 2, 12) // SDL's versions tidy these spaces differently
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var kind string
		var number, value int
		_, err := fmt.Sscan(lines.Text(), &kind, &number, &value)
		check(err)
		if kind == "axis" {
			send(file, unix.EV_ABS, number, 127*value)
		} else {
			send(file, unix.EV_KEY, firstButton+number, value)
		}
	}
}
