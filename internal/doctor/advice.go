package doctor

// advice is the mends that differ between operating systems.
type advice struct{ noDisplay, noGL, slowGL, noSound string }

// adviceFor takes a runtime.GOOS.
func adviceFor(system string) advice {
	a := advice{
		noDisplay: "Start it from a desktop that you are logged in to.",
		slowGL:    "Use --crt lite.",
		noSound:   "Close whatever is using it, or choose another in the Sound menu.",
	}
	switch system {
	case "darwin":
		a.noGL = "Update macOS. In a virtual machine there may be no OpenGL to be had."
	case "windows":
		a.noGL = "Install the driver from the maker of the graphics card. Remote Desktop may hide it."
	default:
		a.noDisplay = "Over SSH to a desktop, set DISPLAY. On a console, plug the screen in before switching on, keep\n" +
			"dtoverlay=vc4-kms-v3d in a Pi's config.txt, and first stop whatever has the screen:\n" +
			"sudo systemctl stop upright-cabinet"
		a.noGL = "On Debian or Raspberry Pi OS: sudo apt install libgl1-mesa-dri libegl1 libgles2 libgbm1"
		a.slowGL = "Check the render group, or use --crt lite."
		a.noSound = "Close whatever is using it, check the audio group, or choose another in the Sound menu."
	}
	return a
}
