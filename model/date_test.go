package model_test

import (
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestADateIsReadAsPeopleTypeIt(t *testing.T) {
	for _, typed := range []string{"2019-05-04", " 2019-5-4\n", "2019.05.04", "2019. 5. 4.", "2019/5/4", "20190504", "2019년 5월 4일", "２０１９－０５－０４"} {
		day, err := ParseDate(typed)
		code(t, err, "")
		equal(t, day.String(), "2019-05-04")
	}
	// With the year last, nobody can tell the day from the month.
	for _, typed := range []string{"", "04/05/2019", "19-05-04", "2019-02-29", "2019-13-01", "0000-00-00", "yesterday"} {
		code(t, errOf(ParseDate(typed)), InvalidInput)
	}
}
