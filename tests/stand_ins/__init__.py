"""Loopback stand-ins for the chat platforms, which enforce their documented limits.

`base.StandIn` declares all that a shared test may ask of one.
"""
