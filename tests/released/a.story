language 1
story Released
  minutes 0.1
character ANA
  look grace
  voice af_heart
ending end
  body
    ANA: Good night.  #whole
    ANA: Hello, Renée.  #decomposed
    ANA: How nice for Denise.  #lacking
pronounce Renée = ɹənˈA
