"""What the tests of several folders share: small games, and ways to run the product."""
