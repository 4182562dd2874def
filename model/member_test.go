package model_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestPlatformMembersAreTidied(t *testing.T) {
	members, err := CleanPlatformMembers([]PlatformMember{
		{ExternalID: "1", Nickname: " 민수 ", Email: new(" Minsu Kim <minsu@example.org> "), Locale: new("ko_KR"), Listed: true},
		{ExternalID: "2", Nickname: "민수", Email: new(""), Locale: new(" ")},
	})
	code(t, err, "")
	equal(t, members, []Member{
		{ExternalID: "1", Nickname: "민수", Email: "minsu@example.org", Locale: "ko-KR", Listed: true},
		{ExternalID: "2", Nickname: "민수"},
	})
}

func TestABadPlatformMemberIsPointedOut(t *testing.T) {
	for field, bad := range map[string][]PlatformMember{
		"externalId": {{ExternalID: " "}, {ExternalID: "a\x00"}, {ExternalID: strings.Repeat("x", 256)}, {ExternalID: "1", Nickname: "twice"}},
		"nickname":   {{ExternalID: "2"}},
		"email": {
			{ExternalID: "2", Nickname: "b", Email: new("b")},
			{ExternalID: "2", Nickname: "b", Email: new("b@example.org, c@example.org")},
			{ExternalID: "2", Nickname: "b", Email: new("b@example.org\r\nBcc: c@example.org")},
		},
		"locale": {{ExternalID: "2", Nickname: "b", Locale: new("Korean, please")}},
	} {
		for _, member := range bad {
			_, err := CleanPlatformMembers([]PlatformMember{{ExternalID: "1", Nickname: "a"}, member})
			code(t, err, InvalidInput)
			refusal, _ := errors.AsType[*Error](err)
			equal(t, refusal.Field, []string{"members", "1", field})
		}
	}
}

func TestABatchIsAtMostAThousandMembers(t *testing.T) {
	batch := make([]PlatformMember, 1001)
	for i := range batch {
		batch[i] = PlatformMember{ExternalID: fmt.Sprint(i), Nickname: "a"}
	}
	code(t, errOf(CleanPlatformMembers(batch[:1000])), "")
	code(t, errOf(CleanPlatformMembers(batch)), LimitReached)
}

func TestGuestsSeeOnlyGuests(t *testing.T) {
	guest, colleague := Member{ID: "ab12cd"}, Member{ExternalID: "1"}
	equal(t, []bool{guest.Sees(Contact{Member: guest}), guest.Sees(Contact{Member: colleague})}, []bool{true, false})
	equal(t, []bool{colleague.Sees(Contact{Member: guest}), colleague.Sees(Contact{Member: colleague})}, []bool{true, true})
	equal(t, guest.Sees(Contact{Member: colleague, SharesAlbum: true}), true)
	equal(t, guest.Tag(), "AB12")
}
