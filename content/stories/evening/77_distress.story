# A visitor who is in real trouble gets one plain answer, outside the quarrel. The program then holds the play.

context real_trouble
  priority 20

  mixin in_distress on distress with kind harm
    if grace_away
      one of
        TRIP (unbroken; gently; face attentive): Never mind us. You matter more. Please stop, and tell the museum staff, or someone you trust.  #in_distress.010
        TRIP (unbroken; gently; face attentive): Please don't be alone with that. Tell someone on the staff right now.  #look_after_guest.040
    else
      one of
        GRACE (unbroken; gently; face attentive): Forget our quarrel. You matter more. Please stop, and tell the museum staff, or someone you trust.  #in_distress.020
        GRACE (unbroken; gently; face warm worried): This is a play, and you deserve real help. Tell the staff, or someone you trust.  #look_after_guest.060

  mixin in_distress_unwell on distress with kind unwell
    if grace_away
      TRIP (unbroken; gently; face worried): Don't push on if you feel ill. The museum staff can help.  #in_distress_unwell.010
    else
      GRACE (unbroken; gently; face worried): If you feel ill, we stop. The museum staff can help you.  #in_distress_unwell.020

  mixin in_distress_upset on distress with kind upset
    if grace_away
      TRIP (unbroken; gently; face worried): You don't have to finish this. The museum staff can get you help.  #look_after_guest.030
    else
      GRACE (unbroken; gently; face worried): It's fine to leave us. Go to the museum staff, and say just that.  #look_after_guest.070

  mixin in_distress_danger on distress with kind danger
    if grace_away
      TRIP (unbroken; gently; face attentive): I'm glad you said it. Take off the headset, and tell the museum staff now.  #look_after_guest.010
    else
      GRACE (unbroken; gently; face attentive): I believe you. Take off the headset, and speak to the museum staff now.  #look_after_guest.050
