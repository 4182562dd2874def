package invite

import (
	"errors"
	"fmt"
	htmltemplate "html/template"
	netmail "net/mail"
	"strings"
	"text/template"

	"github.com/wneessen/go-mail"
)

// wording is a letter in one language. Subject takes the inviter and the title, Greeting the invitee.
//
// Every Subject has curly quotes, which get the whole header encoded. Left as plain ASCII, a
// title such as =?utf-8?q?…?= would be decoded by the reader's mail program.
type wording struct{ Language, Subject, Greeting, Button, Note string }

var (
	english = wording{
		Language: "en", Subject: "%s invites you to the jigsaw “%s”", Greeting: "Hello %s,", Button: "Open the invitation",
		Note: "The link works only for you, for as long as the room lasts.",
	}
	korean = wording{
		Language: "ko", Subject: "%s 님이 ‘%s’ 퍼즐에 초대했어요", Greeting: "%s 님, 안녕하세요.", Button: "초대 열기",
		Note: "이 링크는 초대받은 사람만, 방이 열려 있는 동안 쓸 수 있어요.",
	}

	textLetter = template.Must(template.New("text").Parse(`{{.Greeting}}

{{.Subject}}.

{{.Button}}:
{{.URL}}

{{.Note}}
`))
	htmlLetter = htmltemplate.Must(htmltemplate.New("html").Parse(`<!doctype html>
<html lang="{{.Language}}">
<body style="font-family: sans-serif; line-height: 1.5">
<p>{{.Greeting}}</p>
<p>{{.Subject}}.</p>
<p><a href="{{.URL}}" style="font-size: 1.2em; font-weight: bold">{{.Button}}</a></p>
<p style="color: #666">{{.Note}}</p>
</body>
</html>
`))
)

// newLetter writes the e-mail for an invitation, in the invitee's language.
func newLetter(from *netmail.Address, n notice) (*mail.Msg, error) {
	words := english
	if language, _, _ := strings.Cut(n.Invitee.Locale, "-"); language == korean.Language {
		words = korean
	}
	words.Subject = fmt.Sprintf(words.Subject, n.Inviter.Nickname, n.Room.Title)
	words.Greeting = fmt.Sprintf(words.Greeting, n.Invitee.Nickname)
	content := struct {
		wording
		URL string
	}{words, n.URL}

	letter := mail.NewMsg(mail.WithNoDefaultUserAgent())
	letter.FromMailAddress(from)
	letter.Subject(words.Subject)
	letter.SetMessageIDWithValue(n.MessageID + from.Address[strings.LastIndex(from.Address, "@"):])
	letter.SetGenHeader("Auto-Submitted", "auto-generated")
	return letter, errors.Join(
		letter.To(n.Invitee.Email),
		letter.SetBodyTextTemplate(textLetter, content),
		letter.AddAlternativeHTMLTemplate(htmlLetter, content),
	)
}
