"""What follows from the services' announcements and from those of accounts. `games.apps` connects them."""
