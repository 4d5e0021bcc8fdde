"""What the network is shown of a position: small whole numbers, in terms that suit any edition."""
