package photo

import (
	"testing"

	"golang.org/x/sys/unix"
)

func TestAResidentHasALowPriority(t *testing.T) {
	// Linux answers with 20 less the niceness.
	got, err := unix.Getpriority(unix.PRIO_PROCESS, keptResident(t, newStudio()).process.Process.Pid)
	if must(t, err); 20-got < 10 {
		t.Errorf("its niceness is %d", 20-got)
	}
}
