package model

import (
	"strings"

	"github.com/rivo/uniseg"
)

// These keep a notification within what every push service takes, even if JSON writes each byte of the text as six.
const (
	maxNotificationName = 120
	maxNotificationText = 240
)

// noticeWording has a title and a body, by language. {name} and {text} stand for what people typed.
type noticeWording map[string][2]string

var (
	invitedWording = noticeWording{
		"en": {"{name} invites you to a puzzle", "{text}"},
		"ko": {"{name} 님이 퍼즐에 초대했어요", "{text}"},
	}
	seatedWording = noticeWording{
		"en": {"{name} started a puzzle with you", "{text}"},
		"ko": {"{name} 님이 함께할 새 퍼즐을 만들었어요", "{text}"},
	}
	giftWording = noticeWording{
		"en": {"{name} sent you a puzzle as a gift", "{text}"},
		"ko": {"{name} 님이 퍼즐을 선물했어요", "{text}"},
	}
	messageWording = noticeWording{
		"en": {"{name}", "{text}"},
		"ko": {"{name}", "{text}"},
	}
	finishWording = noticeWording{
		"en": {"The puzzle is finished", "{name} placed the last piece."},
		"ko": {"퍼즐이 완성됐어요", "{name} 님이 마지막 조각을 맞췄어요."},
	}
	turnWording = noticeWording{
		"en": {"Your turn!", "{text}"},
		"ko": {"내 차례예요!", "{text}"},
	}
	dailyWording = noticeWording{
		"en": {"Today's puzzle is here", "{text}"},
		"ko": {"오늘의 퍼즐이 왔어요", "{text}"},
	}
	dailyFinishWording = noticeWording{
		"en": {"{name} finished today's puzzle", "{text}"},
		"ko": {"{name} 님이 오늘의 퍼즐을 완성했어요", "{text}"},
	}
)

// Notification is what a device is sent. Its title and body are plain text.
type Notification struct {
	Kind     PushKind `json:"kind"`
	Title    string   `json:"title"`
	Body     string   `json:"body"`
	Language string   `json:"lang"`
	Tag      string   `json:"tag"`
	// Path is the page that it leads to.
	Path string `json:"path"`
	// ShownOn has the pages whose reader needs no telling.
	ShownOn []string `json:"shownOn"`
}

// In words a notice in the language of some PushSettings.
func (n Notice) In(language string) Notification {
	words := n.wording[language]
	fill := strings.NewReplacer("{name}", shorten(n.name, maxNotificationName), "{text}", shorten(n.text, maxNotificationText)).Replace
	return Notification{
		Kind: n.Kind, Title: fill(words[0]), Body: fill(words[1]), Language: language,
		Tag: n.Tag, Path: n.path, ShownOn: append([]string{n.path}, n.alsoShownOn...),
	}
}

// shorten cuts a text between two characters, so that at most this many of its bytes are left.
func shorten(text string, most int) string {
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		if from, to := characters.Positions(); to > most {
			return text[:from] + "…"
		}
	}
	return text
}
