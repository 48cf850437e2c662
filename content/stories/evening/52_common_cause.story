# The ending of an evening on which the hosts closed ranks, and the guest never made it up.

ending common_cause
  when ranks_closed and not pardoned and warmth < 4 and not walked_out
  priority 9
  use hush
  epilogue You offended them both, and they would not let it go. They have dined out on you ever since, holding hands.
  effect tension -25
  on select
    set solemn, set closing_time
  body
    do come_back
    light cold
    camera two_shot
    GRACE (to TRIP; face tired; crosses to rug): We could go on with us. Or we could talk about our guest. ^  #common_cause.010
      again: We could discuss us, Trip. Or our guest.  #common_cause.100
    TRIP (to GRACE; face attentive; crosses to GRACE; unbroken): Us is very important.  #common_cause.020
    GRACE (to TRIP; face wry; nods; unbroken): It is. It'll keep.  #common_cause.030
    TRIP (coldly; face polite; opens door): We ^ won't hold you. We have a lot to say, and it's about you.  #common_cause.040
    invite to hall
    GRACE (to TRIP; face amused; unbroken): Start with the knock. Did you hear that knock?  #common_cause.050
    TRIP (to GRACE; face warm; nods): Like ^ a bailiff. I'll make cocoa, we'll be up for hours.  #common_cause.060
    light warm
    GRACE (to TRIP; quietly; face afraid): How long do you think it'll last us? ^  #common_cause.070
      again: How long will one guest last us?  #common_cause.110
    TRIP (to GRACE; quietly; face worried; unbroken): With care, until spring.  #common_cause.080
    GRACE (quietly; face polite sad; faces visitor; unbroken): You'll come again in the spring, won't you? Don't change.  #common_cause.090
    camera high_angle
  mixin cause_seen_through on "you're just using me to avoid your problems", "I'm not your problem", "you should be talking about yourselves"
    "blaming me won't fix your marriage", "you're changing the subject", "at least I brought you together"
    TRIP (coldly; face polite): You may not be our problem. But you're the one we agree on.  #cause_seen_through.010
  mixin cause_sorry on "I'm sorry", "I apologize", "I didn't mean it", "please forgive me", "can we start over"
    "I was out of line"
    GRACE (coldly; face polite; halt): Please don't apologize. We've only just found a use for you.  #cause_sorry.010
