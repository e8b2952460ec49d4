// Fails if any of the given texts has a character with no font.
#set document(title: "Probe")
#set text(font: "Nunito")
#for words in json(bytes(sys.inputs.data)) [#words #strong(words) #parbreak()]
