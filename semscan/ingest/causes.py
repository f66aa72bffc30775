"""Causes of failure that several readers report, each with its fix."""

DAMAGED = "damaged or cut short; ask for a new copy"
PROTECTED = "password-protected; save a copy without the password"
