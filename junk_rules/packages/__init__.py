"""From files to a `Package`: definitions that know their source positions, checked against the JSON Schemas."""
