"""OAuth 2 for third-party apps: the authorization code with PKCE, and refresh tokens that rotate."""
