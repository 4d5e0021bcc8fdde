"""What a token may do."""

READ = "read"
PLAY = "play"
ACCOUNT = "account"
