"""Ways in from outside the house: the family's relay, and a tunnel that needs no set-up."""
