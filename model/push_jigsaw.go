package model

func (jigsawRules) page() string { return "/jigsaw/" }
