package model

var (
	// ErrNoSignInLink is the one answer for a sign-in code that is wrong, used or expired.
	ErrNoSignInLink = Errorf(NotFound, "That sign-in link is wrong, has been used, or is over %.0f minutes old.", SignInLinkLifetime.Minutes()).At("code")
	// ErrMalformedSignIn is the answer to what can be neither kind of code, as when a character is missing.
	ErrMalformedSignIn = Errorf(NotFound, "That is neither a sign-in code, which has %d characters, nor a recovery code, which has %d.",
		signInCodeLength, recoveryCodeLength).Because("MALFORMED_CODE").At("code")
	// ErrNoRecoveryCode is the one answer for a recovery code that is wrong or has been replaced.
	ErrNoRecoveryCode = Errorf(NotFound, "That recovery code is wrong, or has been replaced by a newer one.").Because("WRONG_RECOVERY_CODE").At("code")
	// ErrSignedOut refuses a new way into an account to a device that has just been signed out of it.
	ErrSignedOut = Errorf(Unauthenticated, "This device has been signed out.")
)

// CheckRemovableAsGuest refuses to delete a platform member's account as a guest's is deleted.
func (m Member) CheckRemovableAsGuest() error {
	if !m.Guest() {
		return Errorf(NotAllowed, "That is a member of the platform. Use platformRemoveMember.").Because("PLATFORM_MEMBER").At("memberId")
	}
	return nil
}
