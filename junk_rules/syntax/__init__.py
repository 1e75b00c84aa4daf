"""From the text of rules to a syntax tree. Lark stays in here."""
