"""Let's Dream: buy experiences, build dreams, win the audience's tips."""
