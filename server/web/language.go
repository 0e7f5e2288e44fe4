package web

import (
	"net/http"

	"golang.org/x/text/language"

	"github.com/palmaplan/palmaplan/layout/plan"
)

const languageCookie = "palmaplan_lang"

var spoken = language.NewMatcher([]language.Tag{plan.English: language.English, plan.French: language.French})

// language is the one that the person chose, which a cookie then remembers, or else their browser's.
func (s *Screen) language(w http.ResponseWriter, r *http.Request) plan.Lang {
	if tag := r.URL.Query().Get("lang"); tag != "" {
		lang := plan.LangOf(tag)
		http.SetCookie(w, &http.Cookie{Name: languageCookie, Value: lang.Tag(), Path: "/", MaxAge: 365 * 24 * 3600, HttpOnly: true, SameSite: http.SameSiteLaxMode})
		return lang
	}
	if cookie, err := r.Cookie(languageCookie); err == nil {
		return plan.LangOf(cookie.Value)
	}
	preferred, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language"))
	if _, index, confidence := spoken.Match(preferred...); confidence >= language.High {
		return plan.Lang(index)
	}
	return s.Lang
}
