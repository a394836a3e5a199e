from rightsdesk.ui.kit import page_header

page_header("Check", "Do two grants clash, on which days, and because of which words?")
