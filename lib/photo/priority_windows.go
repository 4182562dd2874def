package photo

import "golang.org/x/sys/windows"

// lowerPriority makes a worker give way to the server and to uploads.
func lowerPriority() {
	_ = windows.SetPriorityClass(windows.CurrentProcess(), windows.BELOW_NORMAL_PRIORITY_CLASS) // The work is the same without it.
}
