name: Helpdesk
