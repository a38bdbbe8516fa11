package doctor

// graphicsMend is the advice for a machine that has no working GL, by its runtime.GOOS.
func graphicsMend(system string) string {
	switch system {
	case "darwin":
		return "Update macOS. In a virtual machine there may be no OpenGL to be had."
	case "windows":
		return "Install the driver from the maker of the graphics card. Remote Desktop may hide it."
	default:
		return "On Debian or Raspberry Pi OS: sudo apt install libgl1-mesa-dri libegl1 libgles2 libgbm1"
	}
}
