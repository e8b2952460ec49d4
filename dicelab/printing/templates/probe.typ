// Fails if any of the given texts has a character with no font.
#import "style.typ": data, fonts
#set document(title: "Probe")
#set text(..fonts)
#for words in data [#words #strong(words) #parbreak()]
