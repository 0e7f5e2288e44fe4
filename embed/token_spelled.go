package embed

// spelledClaims are those of release 0.1.0. People still hold its share links, so these are read, but never made.
type spelledClaims struct {
	User     string `json:"u,omitempty"`
	Token    string `json:"k,omitempty"`
	Schedule string `json:"s,omitempty"`
	Editable bool   `json:"w,omitempty"`
	Stamp    string `json:"m,omitempty"`
	Share    string `json:"h,omitempty"`
	Download string `json:"d,omitempty"`
}

func (c *claims) spelledLink(schedule string) (Link, error) {
	if c.Schedule != schedule || c.ExpiresAt == nil {
		return Link{}, errInvalid
	}
	grant := Grant{User: c.User, Token: c.Token, Schedule: schedule, Editable: c.Editable, Stamp: c.Stamp, Share: c.Share, Download: c.Download}
	return Link{Grant: grant, ExpiresAt: c.ExpiresAt.Time}, nil
}
