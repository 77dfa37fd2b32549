# The words on a sheet; docs/printing.md describes each entry.
font: chinese
script: Hani
tag: zh-CN
sample: 小明有12个苹果。
title: 数学应用题
instructions: 认真读题，列式计算，并写出答案。
name: 姓名：
date: 日期：
answer: 答：
key: 参考答案
version: "{label}卷"
page: 第 {page} 页，共 {pages} 页
before_number: []
after_number: []
