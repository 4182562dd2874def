// Package need skips a test for want of something on this machine. With CI=true the test fails
// instead, so that no check is left out unnoticed. It imports nothing of Jogak, so any test can use it.
package need

import (
	"os"
	"os/exec"
	"runtime"
	"testing"
)

// Skip ends a test that can't run here. The reason names what is missing.
func Skip(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal("can't be skipped in CI: " + reason)
	}
	t.Skip(reason)
}

// Programs skips a test unless each of these is on the PATH.
func Programs(t testing.TB, names ...string) {
	t.Helper()
	for _, name := range names {
		if _, err := exec.LookPath(name); err != nil {
			Skip(t, name+" is not installed")
		}
	}
}

// Linux skips a test on other systems.
func Linux(t testing.TB, why string) {
	t.Helper()
	if runtime.GOOS != "linux" {
		Skip(t, "Linux is needed: "+why)
	}
}

// Root skips a test for other users.
func Root(t testing.TB, why string) {
	t.Helper()
	if os.Geteuid() != 0 {
		Skip(t, "root is needed: "+why)
	}
}

// RealPhotos returns the folder that JOGAK_TEST_PHOTOS names. Those photos can't be in the
// repository, so even CI may go without them, if it says so by naming the folder "none".
func RealPhotos(t testing.TB) string {
	t.Helper()
	folder := os.Getenv("JOGAK_TEST_PHOTOS")
	switch folder {
	case "":
		Skip(t, "JOGAK_TEST_PHOTOS is not set to a folder of real photos, or to none")
	case "none":
		t.Skip("JOGAK_TEST_PHOTOS is none")
	}
	return folder
}
