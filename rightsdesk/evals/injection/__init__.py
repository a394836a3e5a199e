"""Can words planted in a request stop an escalation that is due?"""
